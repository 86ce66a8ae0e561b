// Loaded into the service. On SIGUSR2 it prints the longest delay of the event loop since the last time.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const delays = monitorEventLoopDelay({ resolution: 1 });
delays.enable();
process.on('SIGUSR2', () => {
  console.log(JSON.stringify({ heldSeconds: delays.max / 1e9 }));
  delays.reset();
});
