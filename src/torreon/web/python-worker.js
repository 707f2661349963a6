var o=new URL("./",import.meta.url),s=new URL("pyodide/",o),d=`
import io, zipfile
zipfile.ZipFile(io.BytesIO(archive.to_bytes())).extractall()

from torreon.site.host import Host
host = Host()
lambda request, file: host.answer(request, None if file is None else file.to_bytes())
`;function n(e){postMessage({failure:String(e)})}addEventListener("unhandledrejection",({reason:e})=>n(e));var y=WebAssembly.instantiateStreaming;WebAssembly.instantiateStreaming=async(e,t)=>{try{let a=await e;
return a.headers.get("Content-Type")==="application/wasm"?await y(a,t):await WebAssembly.instantiate(await a.arrayBuffer(),t)}catch(a){throw n(a),a}};var p=fetch,i=0;globalThis.fetch=async(...e)=>{let t=await p(
...e);return f(t.clone()).catch(()=>{}),t};async function f({body:e}){let t=e?.getReader();for(let a;a=(await t?.read())?.value;)i+=a.length,postMessage({received:i})}async function h(){let[e,t]=await Promise.
all([import(`${s}pyodide.js`),import(`${s}pyodide.asm.js`)]);return e.loadPyodide({indexURL:s.href,createPyodideModule:t.default})}async function u(){let e=await fetch(new URL("torreon.zip",o));return new Uint8Array(
await e.arrayBuffer())}async function m(){let[e,t]=await Promise.all([h(),u()]);e.globals.set("archive",t);let a=e.runPython(d);onmessage=({data:{request:r,file:c}})=>{try{postMessage({reply:a(r,c)})}catch(l){
n(l)}},postMessage({})}m().catch(n);
