import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { posix } from 'node:path';

function readOrEmpty(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** The cores that this process can keep busy. Node 20 counts the host's, whatever a container's quota is. */
export function usableCores(read = readOrEmpty, cores = availableParallelism()): number {
  const quotas: number[] = [];
  for (const line of ['0::/', '1:cpu:/', ...read('/proc/self/cgroup').split('\n')]) {
    const [, controllers, group] = /^\d+:([^:]*):(\/.*)$/.exec(line) ?? [];
    if (group === undefined || (controllers !== '' && !controllers.split(',').includes('cpu'))) continue;
    // The quota of any enclosing group applies too.
    for (let path = group, last = ''; path !== last; last = path, path = posix.dirname(path)) {
      const file = (name: string) => read(posix.join('/sys/fs/cgroup', controllers && 'cpu', path, name));
      const [quota, period] = controllers
        ? [file('cpu.cfs_quota_us'), file('cpu.cfs_period_us')]
        : file('cpu.max').split(' ');
      quotas.push(Number(quota) / Number(period));
    }
  }
  return Math.max(1, Math.floor(Math.min(cores, ...quotas.filter((share) => share > 0))));
}
