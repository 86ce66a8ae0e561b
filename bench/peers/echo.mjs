// A bare Fastify echo, with no logging: the most that the framework can serve.
import fastify from 'fastify';

const app = fastify();
app.post('/cryptarithm', (request) => request.body);
console.log(JSON.stringify({ address: await app.listen({ host: '127.0.0.1', port: 0 }) }));
