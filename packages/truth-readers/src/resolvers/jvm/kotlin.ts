import type { Resolver } from "../../uses/resolver.js";
import { pinnedResolver } from "../pinned.js";
import { INSTALL_JDK, NO_JDK, versionOfJdk } from "./jdk.js";

/** The program uses the compiler's older front end, which is deprecated. Check that it is still there before raising this. */
const VERSION = "2.3.21";
const JARS = {
  [`org.jetbrains.kotlin:kotlin-compiler-embeddable:${VERSION}`]:
    "d3e70fb011675e77ef00f1a68918d3cd91eed26058977d1e3ea2a37a293233af",
  [`org.jetbrains.kotlin:kotlin-stdlib:${VERSION}`]: "6f64eac736db9434dd6925b4a518b9d1d17177652320c37916cf9ba3ce7d7d7a",
  [`org.jetbrains.kotlin:kotlin-script-runtime:${VERSION}`]:
    "ec61bf1229c837fa9f4255f34ca69816138b73158e7ae9b8d964cf92ca6dfd2e",
  "org.jetbrains.kotlin:kotlin-reflect:1.6.10": "3277ac102ae17aad10a55abec75ff5696c8d109790396434b496e75087854203",
  "org.jetbrains.kotlinx:kotlinx-coroutines-core-jvm:1.8.0":
    "9860906a1937490bf5f3b06d2f0e10ef451e65b95b269f22daf68a3d1f5065c5",
  "org.jetbrains:annotations:13.0": "ace2a10dc8e2d5fd34925ecac03e4988b2c0f851650c94b8cef49ba1bd111478",
};

const pinned = pinnedResolver({ name: "kotlinc", maven: JARS }, VERSION, ["kotlin"], () => import("./open-kotlin.js"));

/** The compiler runs on the user's JDK and reads its classes, so without one nothing is downloaded. */
export const kotlin: Resolver = {
  ...pinned,
  async identify() {
    const jdk = await versionOfJdk();
    if (jdk === null) return { version: null, install: INSTALL_JDK };
    return { ...(await pinned.identify()), version: `${VERSION}+jdk${jdk}` };
  },
  async install(signal) {
    if ((await versionOfJdk()) !== null) await pinned.install(signal);
  },
  async open(sources) {
    // A Java project's Gradle scripts are no reason to download a compiler that leaves them out.
    if (sources.files.every((file) => /\.kts$/i.test(file))) return [];
    return (await versionOfJdk()) === null ? { unavailable: NO_JDK } : pinned.open(sources);
  },
};
