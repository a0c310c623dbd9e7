// Cuts work into short tasks, so that the page stays responsive.

/** Unlike a timer, a channel is not slowed down in a hidden tab. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** Waits until the page has shown what it holds now. */
export const painted = () => new Promise(requestAnimationFrame).then(nextTask);

/** @param {(string | Blob)[]} pieces each of a megabyte or so, unless it is a Blob */
export async function blobOf(pieces) {
  const blobs = [];
  for (const piece of pieces) {
    await nextTask();
    blobs.push(new Blob([piece]));
  }
  return new Blob(blobs);
}
