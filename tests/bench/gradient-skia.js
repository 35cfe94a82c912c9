// The gradient suites' scenes, as Skia draws them. cgrad-bench runs: node gradient-skia.js FOLDER
//
// The first line out names the versions. Each line in is a Work, which is answered by the frame's
// seconds as a double or, if it is judged, by its premultiplied RGBA bytes.
'use strict';

const path = require('node:path');
const readline = require('node:readline');

/**
 * @typedef {object} Work
 * @property {boolean} judged Starts a scene, on a new canvas.
 * @property {number} width
 * @property {number} height
 * @property {string} background
 * @property {'Conic' | 'Linear' | 'Radial'} kind
 * @property {number[]} geometry The arguments that make the gradient.
 * @property {string[]} stops Evenly spaced.
 * @property {number} outer With `inner` and `shift`, a ring as in gradient.h.
 * @property {number} inner
 * @property {number} shift
 */

const MAX_REPEATS = 1000;

const library = path.resolve(process.argv[2], 'node_modules/@napi-rs/canvas');
const { createCanvas } = require(library);

/** @type {(work: Work) => CanvasRenderingContext2D} */
function createContext(work) {
    const context = createCanvas(work.width, work.height).getContext('2d');
    context.fillStyle = work.background;
    context.fillRect(0, 0, work.width, work.height);
    return context;
}

/** @type {(context: CanvasRenderingContext2D, work: Work) => void} */
function draw(context, work) {
    const gradient = context[`create${work.kind}Gradient`](...work.geometry);
    work.stops.forEach((color, i) => gradient.addColorStop(i / (work.stops.length - 1), color));
    context.fillStyle = gradient;
    if (work.outer === 0) {
        context.fillRect(0, 0, work.width, work.height);
        return;
    }

    const x = work.width / 2 + work.shift;
    const y = work.height / 2;
    context.beginPath();
    for (const radius of [work.outer, work.inner].filter((r) => r > 0)) {
        context.moveTo(x + radius, y);
        context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.fill('evenodd');
}

/**
 * The canvas only records calls until a pixel is read, and then draws all of them.
 * @type {(context: CanvasRenderingContext2D, work: Work, frames: number) => number}
 */
function secondsToFlush(context, work, frames) {
    const start = performance.now();
    for (let i = 0; i < frames; i++) draw(context, work);
    context.getImageData(0, 0, 1, 1);
    return (performance.now() - start) / 1e3;
}

/**
 * A flush can also copy the whole canvas, which is the binding's cost and not Skia's. So a frame's
 * time is what it adds to a flush. A small shape is repeated, to stand out from that copy.
 * @type {(context: CanvasRenderingContext2D, work: Work) => number}
 */
function timeFrame(context, work) {
    const fitting = work.outer > 0 ? (work.width * work.height) / (2 * work.outer) ** 2 : 1;
    const frames = Math.min(Math.ceil(fitting), MAX_REPEATS);
    for (;;) {
        const added = secondsToFlush(context, work, 1 + frames) - secondsToFlush(context, work, 1);
        if (added > 0) return added / frames; // Otherwise the shorter run was interrupted.
    }
}

/** @type {CanvasRenderingContext2D} */
let context;

const { version } = require(path.join(library, 'package.json'));
process.stdout.write(`@napi-rs/canvas ${version} on node ${process.versions.node}\n`);

readline.createInterface({ input: process.stdin }).on('line', (line) => {
    /** @type {Work} */
    const work = JSON.parse(line);
    if (work.judged) {
        context = createContext(work);
        draw(context, work);
        process.stdout.write(context.canvas.data());
    } else {
        process.stdout.write(Buffer.from(Float64Array.of(timeFrame(context, work)).buffer));
    }
});
