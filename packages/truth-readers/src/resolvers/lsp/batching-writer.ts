import type { Writable } from "node:stream";
import { AbstractMessageWriter, type Message, type MessageWriter } from "vscode-languageserver-protocol/node";

/** Sends a run of messages in one write. The library's writer takes two for each, and wakes the server twice. */
export class BatchingWriter extends AbstractMessageWriter implements MessageWriter {
  private readonly stream: Writable;
  private pending = "";

  constructor(stream: Writable) {
    super();
    this.stream = stream;
  }

  async write(message: Message): Promise<void> {
    const text = JSON.stringify(message);
    if (this.pending === "") this.flushWhenSettled(0);
    this.pending += `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
  }

  end(): void {
    this.flush();
    this.stream.end();
  }

  /** The library hands on one answer in each turn, and each answer sets another question free. */
  private flushWhenSettled(known: number): void {
    setImmediate(() => (this.pending.length > known ? this.flushWhenSettled(this.pending.length) : this.flush()));
  }

  private flush(): void {
    this.stream.write(this.pending);
    this.pending = "";
  }
}
