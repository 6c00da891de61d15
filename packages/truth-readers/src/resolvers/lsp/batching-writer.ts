import type { Writable } from "node:stream";
import { AbstractMessageWriter, type Message, type MessageWriter } from "vscode-languageserver-protocol/node";

/** Sends the messages of one turn in one write. The library's writer takes two for each, and wakes the server twice. */
export class BatchingWriter extends AbstractMessageWriter implements MessageWriter {
  private readonly stream: Writable;
  private pending = "";

  constructor(stream: Writable) {
    super();
    this.stream = stream;
  }

  async write(message: Message): Promise<void> {
    const text = JSON.stringify(message);
    if (this.pending === "") setImmediate(() => this.flush());
    this.pending += `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;
  }

  end(): void {
    this.flush();
    this.stream.end();
  }

  private flush(): void {
    this.stream.write(this.pending);
    this.pending = "";
  }
}
