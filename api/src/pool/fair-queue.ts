interface Lane<Job> {
  jobs: Job[];
  weight: number;
  /** The weight of the work that it has been given so far. */
  served: number;
}

export interface Weighted {
  owner: string;
  weight: number;
}

/** A bounded queue that gives each owner an equal share of the work, however much the others send. */
export function createFairQueue<Job extends Weighted>(capacity: number) {
  const lanes = new Map<string, Lane<Job>>();
  let weight = 0;
  let size = 0;
  /** What the lane served last had had. A lane that starts to wait begins here, so idle time earns no credit. */
  let clock = 0;

  function remove(job: Job): boolean {
    const lane = lanes.get(job.owner);
    const index = lane?.jobs.indexOf(job) ?? -1;
    if (!lane || index < 0) return false;
    lane.jobs.splice(index, 1);
    lane.weight -= job.weight;
    weight -= job.weight;
    // An empty lane is kept while others wait, so that sending one job at a time earns no credit either.
    if (--size === 0) lanes.clear();
    return true;
  }

  return {
    size: () => size,
    remove,

    /** Returns the jobs that no longer fit: the newest of whoever has the most waiting. */
    add(job: Job): Job[] {
      const lane = lanes.get(job.owner) ?? { jobs: [], weight: 0, served: 0 };
      lanes.set(job.owner, lane);
      if (lane.jobs.length === 0) lane.served = Math.max(lane.served, clock);
      lane.jobs.push(job);
      lane.weight += job.weight;
      weight += job.weight;
      size++;
      const dropped: Job[] = [];
      while (weight > capacity) {
        const heaviest = [...lanes.values()].reduce((most, other) =>
          other.weight > most.weight ? other : most,
        );
        const newest = heaviest.jobs.slice(-1);
        newest.forEach(remove);
        dropped.push(...newest);
      }
      return dropped;
    },

    /** Takes the oldest job that can run now, of the owner who has had the least. */
    take(canRun: (job: Job) => boolean): Job | undefined {
      let best: { lane: Lane<Job>; job: Job } | undefined;
      for (const [owner, lane] of lanes) {
        if (lane.jobs.length === 0 && lane.served <= clock) lanes.delete(owner);
        if (best && lane.served >= best.lane.served) continue;
        const job = lane.jobs.find(canRun);
        if (job) best = { lane, job };
      }
      if (!best) return undefined;
      clock = Math.max(clock, best.lane.served);
      best.lane.served += best.job.weight;
      remove(best.job);
      return best.job;
    },
  };
}
