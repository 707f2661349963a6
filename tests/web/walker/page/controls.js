// Finds what can be pressed, by role and visibility alone.

const WIDGET_ROLES = "button link checkbox radio switch tab menuitem option slider".split(" ");
const CONTROLS = [
  "button, a[href], input, select, textarea, summary",
  ...WIDGET_ROLES.map((role) => `[role=${role}]`),
].join(", ");

/** A modal dialog puts everything else out of reach. */
function scope() {
  return [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
}

function isShown(element) {
  const { width, height } = element.getBoundingClientRect();
  return width > 1 && height > 1 && element.checkVisibility({ visibilityProperty: true });
}

/** A field that is hidden for its looks is pressed through its label. */
function surfaceOf(control) {
  return isShown(control) ? control : [...(control.labels ?? [])].find(isShown);
}

function nameOf(element) {
  const name = element.ariaLabel ?? (element.labels?.[0] ?? element).textContent;
  return name.trim().replace(/\s+/g, " ").slice(0, 60);
}

function roleOf(control) {
  if (control.matches("select")) return "combobox";
  if (control.matches("textarea, input:is([type=text], [type=number], :not([type]))")) {
    return "textbox";
  }
  const implicit = { A: "link", INPUT: control.type }[control.tagName] ?? "button";
  return control.getAttribute("role") ?? implicit;
}

function controls() {
  const leavesSite = (link) => link.href && (link.origin !== location.origin || link.target);
  return [...scope().querySelectorAll(CONTROLS)].filter(
    (control) =>
      surfaceOf(control) && !control.matches(":disabled, [inert] *") && !leavesSite(control),
  );
}

function describeControl(control) {
  return {
    role: roleOf(control),
    name: nameOf(control),
    focused: control === document.activeElement,
    tabbable: control.tabIndex >= 0,
    options: control.options?.length ?? 0,
  };
}

/** Scrolls to a control if need be. Answers its middle, and whatever else a press there hits. */
function aimAt(control) {
  const surface = surfaceOf(control);
  function aim() {
    const { left, top, width, height } = surface.getClientRects()[0];
    const [x, y] = [left + width / 2, top + height / 2];
    const hit = document.elementFromPoint(x, y);
    const reached = surface.contains(hit) || hit?.closest("label")?.control === control;
    return { x, y, obstacle: reached ? null : (hit ?? document.documentElement) };
  }
  if (aim().obstacle) surface.scrollIntoView({ block: "center", behavior: "instant" });
  return aim();
}
