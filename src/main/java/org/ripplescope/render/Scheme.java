package org.ripplescope.render;

import java.awt.Color;

/** The palettes that a style can choose. */
public enum Scheme {
  /** Okabe and Ito's colours for series, and viridis for scales. */
  COLOUR_BLIND(Ramp.VIRIDIS),
  GREYSCALE(Ramp.GREYS),
  VIRIDIS(Ramp.VIRIDIS),
  CIVIDIS(Ramp.CIVIDIS),
  MAGMA(Ramp.MAGMA);

  /** From dark to light. */
  final Ramp ramp;

  Scheme(Ramp ramp) {
    this.ramp = ramp;
  }

  /** The colour of a value that lies this far along its scale. In grey, more ink means more. */
  Color shade(double fraction) {
    return ramp.at(this == GREYSCALE ? 1 - fraction : fraction);
  }
}
