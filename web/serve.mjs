// Serves a folder on loopback: node serve.mjs FOLDER [PORT]
import esbuild from "esbuild";

const [servedir, port] = process.argv.slice(2);
const server = await esbuild.context({});
const address = await server.serve({ servedir, host: "127.0.0.1", ...(port && { port: +port }) });
console.log(`http://127.0.0.1:${address.port}/`);
