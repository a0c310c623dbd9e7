/**
 * Ends the present task, so that the page can answer the visitor in the middle of long work.
 * Unlike a timer, a channel is not slowed down in a hidden tab.
 */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
