export function percentOf(share: number): string {
  return `${Math.round(share * 100)}%`;
}
