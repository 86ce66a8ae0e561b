import fc from 'fast-check';

// Properties repeat from run to run. Set SEED to explore further.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
