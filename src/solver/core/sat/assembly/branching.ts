// Chooses decisions. A variable's activity grows with each conflict that it takes part in, and fades with the others.
import { groupOf } from './groups';
import { about, truthOf, variables } from './literals';
import { charge, Floats, Ints, zeros } from './memory';

const RESCALE_AT: f32 = 1e20;
const MIN_ACTIVITY: f32 = 1e-9;
/** So many variables at the top of the heap are weighed for each decision. */
const SHORTLIST = 100;

/** By variable: the literal to try first. */
export let phases = changetype<Ints>(0);
let activities = changetype<Floats>(0);
/** The most active first. It holds every open variable, and loses others only when they are in the way. */
let heap = changetype<Ints>(0);
/** By variable: its place in the heap, or -1. */
let places = changetype<Ints>(0);
/** By the number of members that a group has left: how much it calls for a decision. */
let urgencies = changetype<Floats>(0);
let size = 0;
let increment: f32 = 1;
let decayRate: f32 = 1;

export function startBranching(rate: f32): void {
  phases = zeros<i32>(variables);
  activities = zeros<f32>(variables);
  heap = zeros<i32>(variables);
  places = zeros<i32>(variables);
  urgencies = zeros<f32>(32);
  size = variables;
  increment = 1;
  decayRate = rate;
  for (let left = 1; left < 32; left++) urgencies[left] = 1 / sqrt(f32(left * left * left));
  for (let variable = 0; variable < variables; variable++) {
    heap[variable] = places[variable] = variable;
    phases[variable] = 2 * variable;
  }
}

/** Returns -1 if every variable has a value. */
export function pick(): i32 {
  const best = bestOfShortlist();
  if (best >= 0) return phases[best];
  while (size > 0) {
    const variable = heap[0];
    if (truthOf(2 * variable) === 0) return phases[variable];
    places[variable] = -1;
    if (--size > 0) sink(heap[size]);
    charge(40);
  }
  return -1;
}

/** A variable in groups with few members left has strong consequences either way, so it counts for more. */
function bestOfShortlist(): i32 {
  const order = heap;
  const end = min(SHORTLIST, size);
  let best = -1;
  let bestScore: f32 = 0;
  for (let place = 0; place < end; place++) {
    const variable = order[place];
    if (truthOf(2 * variable) !== 0) continue;
    let urgency: f32 = 0;
    for (let at = about(2 * variable).groupsStart; at < about(2 * variable).groupsEnd; at += 4) {
      urgency += urgencies[popcnt(groupOf(load<i32>(at)).possible)];
    }
    const score = urgency * (activities[variable] + MIN_ACTIVITY);
    if (score <= bestScore) continue;
    bestScore = score;
    best = variable;
  }
  charge(4 * end);
  return best;
}

export function reopen(variable: i32): void {
  if (places[variable] < 0) rise(variable, size++);
}

export function bump(variable: i32): void {
  activities[variable] += increment;
  if (places[variable] > 0) rise(variable, places[variable]);
}

export function decay(): void {
  increment /= decayRate;
  if (increment < RESCALE_AT) return;
  increment /= RESCALE_AT;
  for (let variable = 0; variable < variables; variable++) activities[variable] /= RESCALE_AT;
}

function rise(variable: i32, from: i32): void {
  const activity = activities[variable];
  let place = from;
  while (place > 0) {
    const parent = heap[(place - 1) >> 1];
    if (activities[parent] >= activity) break;
    heap[place] = parent;
    places[parent] = place;
    place = (place - 1) >> 1;
  }
  heap[place] = variable;
  places[variable] = place;
}

function sink(variable: i32): void {
  const activity = activities[variable];
  let place = 0;
  for (let child = 1; child < size; child = 2 * place + 1) {
    if (child + 1 < size) child += i32(activities[heap[child + 1]] > activities[heap[child]]);
    if (activities[heap[child]] <= activity) break;
    heap[place] = heap[child];
    places[heap[child]] = place;
    place = child;
  }
  heap[place] = variable;
  places[variable] = place;
}
