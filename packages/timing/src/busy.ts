/** Half a core, or a tenth of a large machine, is more than an idle system's housekeeping. */
export function isBusy(otherCores: number, logicalCpus: number): boolean {
  return otherCores >= Math.max(0.5, logicalCpus / 10);
}
