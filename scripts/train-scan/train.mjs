// Makes src/scan/weights.ts: node scripts/train-scan/train.mjs [--fonts FOLDER] [--samples N]. Build first.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BATCH, CLASSES, Network, OUTPUTS, probabilities, WEIGHT_UNIT } from '../../dist/scan/network.js';
import { Random } from '../../dist/solver/core/random.js';
import { loadFonts } from './fonts.mjs';
import { Sampler } from './samples.mjs';

const SAMPLES_PER_STEP = 32;
const PEAK_RATE = 0.002;
const WARM_UP_STEPS = 200;
const DECAY = 0.02;
const REPORTS = 20;

const { values: options } = parseArgs({
  options: { fonts: { type: 'string', default: '/usr/share/fonts' }, samples: { type: 'string', default: '640000' } },
});
const random = new Random(1);
const sampler = new Sampler(await loadFonts(options.fonts), random);
const network = new Network();

const layers = network.layers.map((layer) => {
  const { weights, windows, output, depth, channels } = layer;
  // He's initialisation.
  for (let index = 0; index < depth * channels; index++)
    weights[index] = (2 * random.fraction() - 1) * (6 / depth) ** 0.5;
  return {
    ...layer,
    transposed: network.matrix(depth * channels),
    // The gradients of the loss, and Adam's running means of the weights' and of their squares.
    byOutput: network.matrix(output.length),
    byWindow: network.matrix(windows.length),
    byWeight: network.matrix(weights.length),
    mean: new Float32Array(weights.length),
    square: new Float32Array(weights.length),
  };
});

/** Runs a batch forwards, sets the gradient of the cross-entropy at the outputs, and returns that loss. */
function forward(samples) {
  const logits = network.run(samples.map(({ patch }) => patch));
  let loss = 0;
  for (const [index, { label, signals }] of samples.entries()) {
    const guesses = probabilities(logits[index]);
    for (const [output, guess] of guesses.entries()) {
      const truth = output < CLASSES && label !== undefined ? output === label : signals[output];
      // Rounded, since the processor is very slow with the tiniest floats.
      layers.at(-1).byOutput[index * OUTPUTS + output] =
        truth === undefined ? 0 : Math.round((guess - truth) * 1e6) / 1e6;
      if (truth || (truth === false && output >= CLASSES)) loss -= Math.log(1e-9 + (truth ? guess : 1 - guess));
    }
  }
  return loss;
}

function backward(layer, below) {
  const { channels, depth, sources, windows, transposed, byOutput, byWindow, byWeight } = layer;
  network.multiply(windows, byOutput, byWeight, depth, channels, true);
  const byBias = byWeight.subarray(depth * channels);
  for (let index = 0; index < byOutput.length; index++) byBias[index % channels] += byOutput[index];
  if (!below) return;
  network.multiply(byOutput, transposed, byWindow.fill(0), byOutput.length / channels, depth);
  const byInput = below.byOutput.fill(0);
  network.kernel.scatter(byInput.byteOffset, sources.byteOffset, byWindow.byteOffset, sources.length);
  // Nothing passes a ReLU that gave 0. A branch here would often be mispredicted.
  const input = below.output;
  for (let index = 0; index < input.length; index++) byInput[index] *= input[index] / (input[index] + 1e-30);
}

/** A step of AdamW. */
function update({ weights, transposed, byWeight, mean, square, depth, channels }, rate, step) {
  const unbiased = Math.sqrt(1 - 0.995 ** step) / (1 - 0.9 ** step);
  for (let index = 0; index < weights.length; index++) {
    mean[index] += 0.1 * (byWeight[index] - mean[index]) + 1e-20;
    square[index] += 0.005 * (byWeight[index] ** 2 - square[index]) + 1e-20;
    weights[index] -= rate * ((unbiased * mean[index]) / (Math.sqrt(square[index]) + 1e-6) + DECAY * weights[index]);
  }
  byWeight.fill(0);
  for (let row = 0; row < depth; row++) {
    for (let channel = 0; channel < channels; channel++)
      transposed[channel * depth + row] = weights[row * channels + channel];
  }
}

const steps = Math.ceil(Number(options.samples) / SAMPLES_PER_STEP / REPORTS) * REPORTS;
let loss = 0;
for (let step = 1; step <= steps; step++) {
  for (let count = 0; count < SAMPLES_PER_STEP; count += BATCH) {
    loss += forward(Array.from({ length: BATCH }, () => sampler.next()));
    for (let index = layers.length - 1; index >= 0; index--) backward(layers[index], layers[index - 1]);
  }
  for (const layer of layers) update(layer, PEAK_RATE * Math.min(step / WARM_UP_STEPS, 1 - step / steps), step);
  if (step % (steps / REPORTS) > 0) continue;
  console.log(`${step * SAMPLES_PER_STEP} samples, loss ${((loss * REPORTS) / steps / SAMPLES_PER_STEP).toFixed(4)}`);
  loss = 0;
}

const stored = Int16Array.from(
  layers.flatMap(({ weights }) => [...weights]),
  (weight) => Math.round(weight / WEIGHT_UNIT),
);
const base64 = Buffer.from(stored.buffer).toString('base64');
writeFileSync(
  new URL('../../src/scan/weights.ts', import.meta.url),
  `// Made by scripts/train-scan/train.mjs.\nexport const WEIGHTS: string =\n  '${base64}';\n`,
);
