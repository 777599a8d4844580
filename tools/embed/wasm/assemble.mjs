// assemble.mjs site|module FOLDER [BUILD [TABLE_FILE...]]: puts the files together. With no BUILD, it only checks that it may.

import { createHash, webcrypto } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { argv, exit } from "node:process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { cutTables } from "./cut_tables.mjs";
import { instantiate } from "./instance.js";

/** @typedef {Map<string, Buffer | string>} Files by name */

const here = dirname(fileURLToPath(import.meta.url));
const [kind, folder, build, ...tableFiles] = argv.slice(2);

/** They say which games a network is for. */
const NETWORK_HEADER_BYTES = 28;

/** Lists what was written, so that the next run replaces only that. */
const ledger = join(folder, `.bagh-${kind}`);

/**
 * @param {string} from
 * @param {RegExp} pattern
 * @returns {[string, Buffer][]}
 */
function read(from, pattern) {
    const names = readdirSync(from, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return names.flatMap((entry) => {
        const path = join(from, entry.name);
        if (entry.isDirectory()) return read(path, pattern).map(([name, bytes]) => [`${entry.name}/${name}`, bytes]);
        return pattern.test(entry.name) ? [[entry.name, readFileSync(path)]] : [];
    });
}

/** Emscripten notes the full path of each file that it includes. @param {string} script */
const withoutOrigins = (script) => Buffer.from(script.replace(/^\/\/ (end )?include: .*\n/gm, ""));

/** @param {string} program @returns {[string, Buffer][]} */
const programFiles = (program) => [
    ["instance.js", readFileSync(join(here, "instance.js"))],
    [`${program}.js`, withoutOrigins(readFileSync(join(build, `${program}.js`), "utf8"))],
    [`${program}.wasm`, readFileSync(join(build, `${program}.wasm`))],
];

/** @returns {Files} */
function moduleFiles() {
    const files = new Map([...read(join(here, "module"), /\.js$|^bagh\.d\.ts$/), ...programFiles("engine")]);
    const { name, ...rest } = JSON.parse(readFileSync(join(here, "module/package.json"), "utf8"));
    const version = readFileSync(join(build, "version.txt"), "utf8");
    files.set("package.json", `${JSON.stringify({ name, version, ...rest, files: [...files.keys()] }, null, 2)}\n`);
    const [, manual] = readFileSync(join(here, "../../../docs/library.md"), "utf8").split("## JavaScript");
    return files.set("README.md", `# Bagh in JavaScript${manual.replaceAll("\n##", "\n#")}`);
}

/** The lobby's answer to `hello`, from which the page draws its first screen while the lobby loads. */
async function hello() {
    globalThis.crypto ??= webcrypto;
    const script = readFileSync(join(build, "lobby.js"), "base64");
    const { default: load } = await import(`data:text/javascript;base64,${script}`);
    let answer;
    const code = await WebAssembly.compile(readFileSync(join(build, "lobby.wasm")));
    const lobby = await instantiate(load, code, (_, text) => (answer = text));
    lobby.call("openLobby");
    lobby.call("receiveMessage", JSON.stringify({ id: 1, type: "hello" }));
    return answer;
}

/** @returns {Promise<Files>} */
async function siteFiles() {
    const files = new Map([
        ...read(join(here, "../../play/page"), /\.(html|css|js|json|svg)$/),
        ...programFiles("lobby"),
    ]);
    for (const [name, bytes] of read(join(here, "site"), /\.(js|json|png)$/)) {
        const words = name.startsWith("words/") && { ...JSON.parse(files.get(name)), ...JSON.parse(bytes) };
        files.set(name, words ? JSON.stringify(words) : bytes);
    }
    files.set("hello.json", await hello());
    const head = readFileSync(join(here, "site/head.html"));
    const page = `${files.get("index.html")}`.replace("</head>", `${head}</head>`);
    files.set("index.html", page.replace("</main>", '<p class="quiet">Loading Bagh…</p></main>'));

    const networks = {};
    for (const [file, bytes] of read(join(here, "../../../engine/eval/network/trained"), /\.net$/)) {
        // A browser keeps a network from one release to the next, so its name changes with its contents.
        const name = `networks/${file}.${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.bin`;
        files.set(name, gzipSync(bytes));
        networks[name] = { size: files.get(name).length, header: [...bytes.subarray(0, NETWORK_HEADER_BYTES)] };
    }
    const tables = cutTables([...new Set(tableFiles)]);
    files.set("supplies.json", JSON.stringify({ networks, tables: tables.list }));

    const hash = createHash("sha256");
    for (const [name, bytes] of files) hash.update(name).update(bytes);
    const languages = [...files.keys()].filter((name) => /^words\/(?!en\.)/.test(name));
    const kept = [...files.keys()]
        .filter((name) => name !== "offline.js" && !(name in networks) && !languages.includes(name))
        .map((name) => name.replace("index.html", "./"));
    const site = JSON.stringify({
        release: hash.digest("hex").slice(0, 16),
        files: kept,
        languages,
        networks: Object.keys(networks),
    });
    files.set("offline.js", `${files.get("offline.js")}`.replace(/(?<=^const SITE = ).*/m, `${site};`));
    return new Map([...files, ...tables.pieces]);
}

function checkFolder() {
    if (!existsSync(folder) || existsSync(ledger)) return;
    if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
    if (readdirSync(folder).some((name) => !name.startsWith(".")))
        throw new Error(`${folder} holds other files; name an empty folder, or one that tools/${kind} has made`);
}

/** @param {Files} files */
function write(files) {
    const earlier = existsSync(ledger) ? readFileSync(ledger, "utf8").split("\n") : [];
    for (const name of earlier) if (name && !name.includes("..")) rmSync(join(folder, name), { force: true });
    mkdirSync(folder, { recursive: true });
    writeFileSync(ledger, [...files.keys()].join("\n"));
    let compressed = 0;
    for (const [name, bytes] of files) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
        compressed += name.endsWith(".bin") ? bytes.length : gzipSync(bytes).length;
    }
    console.error(
        `bagh: the ${kind} is in ${folder}: ${files.size} files, ${(compressed / 1e6).toFixed(2)} MB compressed`,
    );
}

try {
    checkFolder();
    if (build) write(kind === "site" ? await siteFiles() : moduleFiles());
} catch (fault) {
    console.error(`bagh: ${fault.message}`);
    exit(1);
}
