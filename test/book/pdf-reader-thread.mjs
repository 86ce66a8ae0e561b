import { parentPort } from 'node:worker_threads';
import { getDocumentProxy } from 'unpdf';

// unpdf expects this global, which came with Node 22.
globalThis.Iterator ??= Object.assign(() => {}, {
  prototype: Object.getPrototypeOf(Object.getPrototypeOf([].values())),
});

parentPort.on('message', async (bytes) => {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const { items } = await page.getTextContent();
    const pieces = items
      .filter(({ str }) => str.trim() !== '')
      .map(({ str, width, transform: [size, , , , x, y] }) => ({ text: str, width, x, y, size }));
    pages.push({ size: page.view.slice(2).map(Math.round), pieces, text: pieces.map(({ text }) => text).join(' ') });
  }
  parentPort.postMessage(pages);
});
