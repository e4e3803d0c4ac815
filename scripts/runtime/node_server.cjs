// Runs one JavaScript program again and again in this process (bench/judging/server.h has the
// protocol). Each run has a new context, so that its globals and prototypes start as they should.
//
// usage: node_server.cjs PROGRAM [ARGUMENT...]
'use strict';
const fs = require('fs'), stream = require('stream'), vm = require('vm');

const REQUESTS = 3, REPLIES = 4, EXIT = Symbol('exit');
// A program that needs any other module fails here, and so gets ordinary starts.
const MODULES = /^(node:)?(fs|readline(\/promises)?|assert|util|os|path|events|perf_hooks)$/;
// A context's globals are slow to look up, so the busiest are made local.
const LOCALS = 'Math, Array, Number, BigInt, String, Map, Set, Object, Infinity, undefined, parseInt';

const program = process.argv[2];
const source = fs.readFileSync(program, 'utf8').replace(/^\uFEFF?#!/, '//');
const script = new vm.Script(
  `(function (${LOCALS}) { return function (require, module, exports) {${source}\n}; })(${LOCALS})`,
  { filename: program });
let status, started, files, writtenAtExit;

function end(code) {
  if (status === undefined) status = code & 0xff;
}

function exit(code) {
  end(code || 0);
  if (writtenAtExit === undefined) writtenAtExit = fs.fstatSync(1).size;
  throw EXIT;
}

// A real exit skips `finally`, and whatever else was still to come.
function mayHaveGoneOn() {
  return writtenAtExit !== undefined && (fs.fstatSync(1).size !== writtenAtExit || fs.readdirSync('.').length > files);
}

function writerTo(descriptor) {
  return new stream.Writable({
    write(chunk, _encoding, done) {
      if (status === undefined) fs.writeSync(descriptor, chunk);
      done();
    },
  });
}

function processFor(words) {
  let input;
  const own = Object.create(process, {
    stdin: { get: () => input || (input = stream.Readable.from([fs.readFileSync(0)], { objectMode: false })) },
    stdout: { value: writerTo(1) },
    stderr: { value: writerTo(2) },
    argv: { value: [process.argv[0], program, ...words] },
    exit: { value: exit },
    exitCode: { get: () => status, set: (code) => code && end(code) },
    // A listener would outlast the run.
    on: { value: undefined },
    once: { value: undefined },
  });
  own.stdout.fd = 1;
  return own;
}

function run(words) {
  const own = processFor(words), module = { exports: {} };
  const load = (name) => (MODULES.test(name) ? require(name) : process.exit(1));
  load.main = module;
  const context = vm.createContext({
    process: own, console: new console.Console(own.stdout, own.stderr),
    Buffer, setTimeout, clearTimeout, setImmediate, queueMicrotask, structuredClone: global.structuredClone,
  });
  script.runInContext(context)(load, module, module.exports);
}

function serveNext() {
  const request = Buffer.allocUnsafe(1 << 12), length = fs.readSync(REQUESTS, request);
  if (length === 0) process.exit(1);
  status = writtenAtExit = undefined;
  files = fs.readdirSync('.').length;
  started = process.hrtime.bigint();
  setImmediate(run, request.toString('utf8', 0, length - 1).split('\t').slice(1));
}

process.on('uncaughtException', (error) => {
  if (error !== EXIT) console.error(error);
  end(1);
});
process.on('beforeExit', () => {
  end(0);
  if (mayHaveGoneOn()) process.exit(1);
  fs.writeSync(REPLIES, `${status << 8} ${(process.hrtime.bigint() - started) / 1000n}\n`);
  serveNext();
});
serveNext();
