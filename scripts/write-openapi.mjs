// Writes the document that the app serves, for the page's types and for the package.
import { writeFileSync } from 'node:fs';
import pino from 'pino';
import { buildApp } from '../dist/http/app.js';
import { Service } from '../dist/http/service.js';
import { readSettings } from '../dist/http/settings.js';

const app = await buildApp(new Service(readSettings({}), console.error), pino({ level: 'error' }));
const document = (await app.inject('/openapi.json')).json();
await app.close();
writeFileSync(new URL('../openapi/openapi.json', import.meta.url), `${JSON.stringify(document, null, 2)}\n`);
