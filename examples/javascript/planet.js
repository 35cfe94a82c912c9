// A planet in a tilted ring, under a rendered sky. Usage: gjs -m planet.js [FOLDER]

import Cairo from 'cairo';
import Cgrad from 'gi://Cgrad?version=1.0';
import System from 'system';

const SIZE = 500;

const sky = Cgrad.Source.create_from_css('linear-gradient(#080818, #403070)', 1, 1);
const image = sky.render_affine(null, [SIZE, 0, 0, SIZE, 0, 0], SIZE, SIZE);
const cr = new Cairo.Context(image);
cr.translate(SIZE / 2, SIZE / 2);
cr.rotate(-0.3);

// The matrix leads from user space to the source's, so stretching y there flattens the circles.
const bands = Cgrad.Ramp.parse(
    'transparent 60%, tan 62%, wheat 78%, transparent 80% 83%, tan 85%, transparent');
const ring = Cgrad.Source.create_radial(0, 0, 0, 0, 0, 240, bands);
ring.set_affine([1, 0, 0, 3.5, 0, 0]);
Cgrad.paint(cr, ring);

const light = Cgrad.Ramp.parse('in oklab, lightyellow, darkorange 45%, #301008');
cr.arc(0, 0, 110, 0, 2 * Math.PI);
Cgrad.fill(cr, Cgrad.Source.create_radial(-35, -50, 0, -10, -15, 135, light));

// The near side of the ring passes in front.
cr.arc(0, 0, 112, 0, Math.PI);
cr.clip();
Cgrad.paint(cr, ring);

image.writeToPNG(`${System.programArgs[0] ?? '.'}/javascript-planet.png`);
cr.$dispose();
