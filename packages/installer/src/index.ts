export { type Installed, install, installDirOf, isInstalled, type Package, releasesOf } from "./install.js";
export { type NpmPrefix, npmPackageDir } from "./npm.js";
