// Curved solids are written out as polyhedra, because every boolean is slow in OpenSCAD 2021.

function arc(centre, radius, from, to, steps) = [
  for (i = [0:steps]) let(angle = from + (to - from) * i / steps)
    centre + radius * [cos(angle), sin(angle)]
];

function at_height(points, z) = [for (p = points) [p.x, p.y, z]];

// Skins counter-clockwise rings of equally many points, given from the bottom up.
module loft(rings) {
  n = len(rings[0]);
  top = (len(rings) - 1) * n;
  polyhedron(
    points = [for (ring = rings) each ring],
    faces = [
      [for (i = [0:n - 1]) i],
      [for (i = [n - 1:-1:0]) top + i],
      for (base = [0:n:top - n], i = [0:n - 1]) let(a = base + i, b = base + (i + 1) % n)
        each [[a, a + n, b + n], [a, b + n, b]],
    ],
    convexity = 4
  );
}

// Extrudes a profile drawn in x and z along the y axis.
module along_y(from, to) {
  translate([0, to, 0]) rotate([90, 0, 0]) linear_extrude(to - from) children();
}

module both_sides() {
  children();
  mirror([0, 1, 0]) children();
}
