import { unescape as percentDecoded } from "node:querystring";

/** The login of a URL. A password may hold a slash, which a port followed by a path must not be taken for. */
const LOGIN = /(?<=\/\/)(?:[^\s/]+|[^\s/:]+:(?!\d+\/)\S*)(?=@)/g;
const TOKEN_IN_QUERY = /(?<=[?&][\w-]{0,30}(?:token|key|secret|password|sig|signature)=)[^\s&'"]+/gi;
const HIDDEN = "****";
/** Hiding a shorter secret wherever it stands would garble ordinary words. */
const LEAST_LENGTH = 6;

/**
 * Hides the login of each URL in a message. It also hides the passwords of the URLs in the environment, such as a
 * registry's or a proxy's, because a program that cannot parse a URL may quote only a part of it.
 */
export function hideCredentials(text: string): string {
  const secrets = Object.values(process.env)
    .flatMap((value) => value?.match(LOGIN) ?? [])
    .map((login) => login.slice(login.indexOf(":") + 1))
    .flatMap((secret) => [secret, percentDecoded(secret), ...secret.split(/[/?#]/)])
    .filter(({ length }) => length >= LEAST_LENGTH);
  const plain = text.replace(LOGIN, HIDDEN).replace(TOKEN_IN_QUERY, HIDDEN);
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), plain);
}
