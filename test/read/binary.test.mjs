import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { requireText } from '../../src/solver/core/text.ts';
import { errorOf } from '../support/errors.mjs';

const decoded = (hex) => Buffer.from(hex, 'hex').toString();

test.each([
  ['an image', decoded('89504e470d0a1a0a0000000d49484452')],
  ['an image', decoded('ffd8ffe000104a464946000101')],
  ['an image', decoded('ffd8ffe12a104578696600004d4d')],
  ['an image', decoded('52494646a40100005745425056503820')],
  ['a PDF', '%PDF-1.7\n1 0 obj\n'],
  ['a ZIP archive', decoded('504b030414000600')],
  ['a binary file', gzipSync('1..4.4..2..3...1').toString()],
])('%s is called that', (name, text) => {
  expect(errorOf(() => requireText(text)).message).toContain(`This is ${name}`);
});

test.each(['Caf\ufffd\n1..4.4..2..3...1', '\ufffd\ufffd\ufffd\ufffd\ufffd+\ufffd\ufffd=\ufffd', '12\u00004'])(
  'text with a bad byte is left for its reader: %j',
  (text) => {
    expect(() => requireText(text)).not.toThrow();
  },
);
