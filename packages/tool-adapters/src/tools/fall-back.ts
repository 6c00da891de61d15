import type { Question, Reply } from "../question.js";
import type { Channel } from "../tool.js";

type Handler<Asked extends Question> = (question: Asked, channel: Channel) => Promise<Reply>;

/** Where one transport cuts a list that the other gives whole, an agent asks again. It pays for both replies. */
export function withFallback<Asked extends Question>(
  first: Handler<Asked>,
  second: Handler<Asked>,
  fallsShort: (reply: Reply, question: Asked) => boolean = ({ truncated }) => truncated === true,
): Handler<Asked> {
  return async (question, channel) => {
    const reply = await first(question, channel);
    return fallsShort(reply, question) ? second(question, channel) : reply;
  };
}
