import type { Output, Progress } from "./command.js";
import { escapeForTerminal } from "./escape.js";

/** In a log, counted steps are printed no more often than this. */
const LOG_INTERVAL_MS = 3000;
/** Once a command has run this long, each line says for how long. */
const QUIET_MS = 10_000;
const ERASE_LINE = "\r\u001b[2K";

export interface ProgressDisplay {
  show(progress: Progress): void;
  clear(): void;
  /** `output`, erasing the progress line before each write. */
  clearing(output: Output): Output;
}

/** Counted steps share one line on a terminal, and are plain lines elsewhere. An uncounted message always stays. */
export function createProgress(stderr: Output, now: () => number = Date.now): ProgressDisplay {
  const began = now();
  let start: { time: number; done: number; total: number } | undefined;
  let lastDone = 0;
  let lastPrinted = Number.NEGATIVE_INFINITY;
  let onScreen = false;

  const clear = (): void => {
    if (onScreen) stderr.write(ERASE_LINE);
    onScreen = false;
  };

  const show = ({ message, done, total }: Progress): void => {
    const soFar = now() - began < QUIET_MS ? "" : ` (${duration(now() - began)} so far)`;
    const text = escapeForTerminal(message.replace(/[^\P{Cc}\n]/gu, " ")) + soFar;
    clear();
    if (done === undefined || total === undefined) {
      stderr.write(`${text}\n`);
      return;
    }
    if (!start || start.total !== total || done < lastDone) start = { time: now(), done, total };
    lastDone = done;
    const left =
      done > start.done && done < total ? ((now() - start.time) / (done - start.done)) * (total - done) : null;
    const line = `[${done}/${total}${left === null ? "" : `, about ${duration(left)} left`}] ${text.replaceAll("\n", " ")}`;
    if (stderr.isTTY) {
      stderr.write(line.slice(0, (stderr.columns || 80) - 1));
      onScreen = true;
    } else if (done === total || now() - lastPrinted >= LOG_INTERVAL_MS) {
      stderr.write(`${line}\n`);
      lastPrinted = now();
    }
  };

  const clearing = (output: Output): Output => ({
    isTTY: output.isTTY,
    columns: output.columns,
    write(text: string): unknown {
      clear();
      return output.write(text);
    },
  });

  return { show, clear, clearing };
}

function duration(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}
