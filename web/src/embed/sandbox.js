/** Returns what a sandbox around the frame allows, as far as that can be known, or nothing where there is none. */
function allowances() {
  // A frame of another origin cannot read its own sandbox attribute, so its host may repeat that as its name.
  const named = window.name.split(/\s+/);
  try {
    const { frameElement } = window;
    if (frameElement?.hasAttribute("sandbox")) return String(frameElement.getAttribute("sandbox")).split(/\s+/);
    // Every sandbox forbids these two, or at least the second, and neither changes anything.
    void document.cookie;
    const { domain } = document;
    if (domain && !frameElement) document.domain = domain;
  } catch {
    return named;
  }
  return undefined;
}

/**
 * A sandbox drops the submit event of a form, even of one that sends nothing anywhere.
 * @param {MouseEvent} click Enter in a field clicks the form's button too
 */
function submitByHand(click) {
  const submitter = click.target instanceof Element ? click.target.closest("button") : null;
  const form = submitter?.type === "submit" ? submitter.form : null;
  if (!form || click.defaultPrevented) return;
  click.preventDefault();
  const submit = new SubmitEvent("submit", { submitter, bubbles: true, cancelable: true });
  if (form.reportValidity() && form.dispatchEvent(submit) && form.method === "dialog") form.closest("dialog")?.close();
}

/** Marks the page so that the style sheet hides what a sandbox forbids, and keeps forms working. */
export function fitSandbox() {
  const allowed = allowances();
  if (!allowed) return;
  for (const feature of ["downloads", "popups"])
    document.documentElement.classList.toggle(`no-${feature}`, !allowed.includes(`allow-${feature}`));
  addEventListener("click", submitByHand);
}
