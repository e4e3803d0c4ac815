// Runs one JavaScript program again and again in this process (bench/judging/server.h has the
// protocol). Each run has a new context, so that its globals and prototypes start as they should.
//
// With JOUST_TRACE set, each run also counts its blocks there.
//
// usage: node_server.cjs PROGRAM [ARGUMENT...]
'use strict';
const fs = require('fs'), stream = require('stream'), vm = require('vm');

const REQUESTS = 3, REPLIES = 4, EXIT = Symbol('exit');
// A program that needs any other module fails here, and so gets ordinary starts.
const MODULES = /^(node:)?(fs|readline(\/promises)?|assert|util|os|path|events|perf_hooks)$/;
// A context's globals are slow to look up, so the busiest are made local.
const LOCALS = 'Math, Array, Number, BigInt, String, Map, Set, Object, Infinity, undefined, parseInt';

// Where the branches and the total of the counts lie in a trace (bench/judging/trace.h).
const [BRANCHES_AT, BRANCHES, STEPS_AT] =
  ['BRANCHES_AT', 'PART_SLOTS', 'STEPS_AT'].map((name) => Number(process.env[`JOUST_TRACE_${name}`]));

// V8 counts only in code that it compiles after this.
const profiler = process.env.JOUST_TRACE && new (require('inspector').Session)();
if (profiler) {
  profiler.connect();
  profiler.post('Profiler.enable');
  profiler.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
}

const program = process.argv[2], SELF = require('url').pathToFileURL(__filename).href;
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

// V8 lists a block only if its count differs from that of the block around it, so 0 is a count too.
function writeTrace(_error, { result }) {
  const counts = Buffer.alloc(BRANCHES), steps = new BigInt64Array(1);
  const own = result.filter((each) => each.url.startsWith('file:') && each.url !== SELF);
  for (const block of own.flatMap((each) => each.functions).flatMap((each) => each.ranges)) {
    counts[block.startOffset % BRANCHES] = Math.min(2 * block.count + 1, 255);
    steps[0] += BigInt(block.count);
  }
  const trace = fs.openSync(process.env.JOUST_TRACE, 'r+');
  fs.writeSync(trace, counts, 0, BRANCHES, BRANCHES_AT);
  fs.writeSync(trace, steps, 0, steps.byteLength, STEPS_AT);
  fs.closeSync(trace);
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
  if (profiler) profiler.post('Profiler.takePreciseCoverage', writeTrace);
  fs.writeSync(REPLIES, `${status << 8} ${(process.hrtime.bigint() - started) / 1000n}\n`);
  serveNext();
});
serveNext();
