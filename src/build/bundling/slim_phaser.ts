import * as esbuild from "esbuild";
import { join } from "node:path";
import { packageFolder } from "./project_files.ts";

/**
 * The parts of Phaser that the scenes use. The first few add themselves to every scene. The camera
 * leads, because it is in a ring of imports that must be entered there.
 */
const EDITION = `
require("./cameras/2d/CameraManager");
require("./events/EventEmitter");
require("./gameobjects/DisplayList");
require("./gameobjects/UpdateList");
require("./gameobjects/graphics/GraphicsFactory");
require("./gameobjects/image/ImageFactory");
require("./gameobjects/text/TextFactory");
require("./scene/ScenePlugin");
require("./tweens/TweenManager");
module.exports = {
  ...require("./const"),
  Core: { Events: require("./core/events") },
  Game: require("./core/Game"),
  GameObjects: { Image: require("./gameobjects/image/Image") },
  Scale: require("./scale/const/SCALE_MODE_CONST"),
  Scene: require("./scene/Scene"),
  Scenes: { Events: require("./scene/events") },
  Textures: { FilterMode: require("./textures/const") },
  Tweens: { Builders: { GetEaseFunction: require("./tweens/builders/GetEaseFunction") } },
};`;

/** What those parts import for features that no scene uses. An empty class stands in for each. */
const UNUSED_FILES = [
  /^(animations|input|filters)\//,
  /^device\/(Audio|Video)/,
  /^renderer\/webgl\/renderNodes\/.*(filters\/|Tile|Light|Mesh|Strip)/,
  /^textures\/(DynamicTexture|parsers\/(?!index|Image|Canvas))/,
];

/** Files that are used for one small thing as a game starts, and what stands in for each. */
const STAND_INS: Readonly<Record<string, string>> = {
  "math/index.js": "export default { RandomDataGenerator: class {} };",
  "gameobjects/tilesprite/TileSprite.js": "export default class { setOrigin() {} }",
  // Phaser would make a WebGL context only to see if it can. `theatre.ts` has asked that already.
  "device/Features.js": "export default { canvas: true, webGL: true };",
  "device/CanvasFeatures.js": "export default { supportNewBlendModes: true };",
};

/** Phaser's source asks `typeof FLAG` where its own build would put true or false. */
const FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** Makes `phaser` stand for a small edition, built from Phaser's own source. */
export const SLIM_PHASER: esbuild.Plugin = {
  name: "slim Phaser",
  setup(build): void {
    const resolveDir = join(packageFolder("phaser"), "src");
    build.onResolve({ filter: /^phaser$/ }, ({ path }) => ({ path, namespace: "slim" }));
    build.onLoad(
      { filter: /./, namespace: "slim" },
      async () => ({ contents: await asModule(EDITION), resolveDir }),
    );
    build.onLoad(
      { filter: /[\\/]phaser[\\/]src[\\/].*\.js$/ },
      async ({ path }) => ({
        contents: standInFor(path) ?? await asModule(await Deno.readTextFile(path)),
      }),
    );
  },
};

function standInFor(path: string): string | undefined {
  const name = path.replaceAll("\\", "/").split("/phaser/src/").at(-1)!;
  return UNUSED_FILES.some((unused) => unused.test(name))
    ? "export default class {}"
    : STAND_INS[name];
}

/**
 * Turns a CommonJS file into an ES module. esbuild would wrap each of Phaser's hundreds of files in
 * a function, which a browser compiles only when it is called, while the page waits.
 */
async function asModule(source: string): Promise<string> {
  const flagged = source.replace(
    /typeof ([A-Z][A-Z_\d]+)\b/g,
    (asked, flag) => `${FLAGS[flag] ?? asked}`,
  );
  // This drops comments and the branches that are switched off, with what they require.
  const { code } = await esbuild.transform(flagged, { minifySyntax: true, minifyWhitespace: true });
  const imports: string[] = [];
  const body = code.replace(/\brequire\(("[^"]+")\)/g, (_call, path) => {
    const name = `$${imports.length}`;
    imports.push(`import ${name} from ${path};`);
    return name;
  });
  return `${imports.join("")} let $own; ${
    body.replaceAll("module.exports", "$$own")
  } export default $own;`;
}
