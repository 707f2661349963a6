const SIGNATURE = "%PDF-";

/**
 * A hotel's sign-in page, or a host's page for a missing file, also comes with status 200.
 * @param {unknown} answer
 */
export async function isPdf(answer) {
  return answer instanceof Blob && (await answer.slice(0, SIGNATURE.length).text()) === SIGNATURE;
}
