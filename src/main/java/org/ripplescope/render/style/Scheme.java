package org.ripplescope.render.style;

import java.awt.Color;

/** The palettes that a style can choose. */
public enum Scheme {
  /** Okabe and Ito's colours for series, and viridis for scales. */
  COLOUR_BLIND(ColourRamp.VIRIDIS),
  GREYSCALE(ColourRamp.GREYS),
  VIRIDIS(ColourRamp.VIRIDIS),
  CIVIDIS(ColourRamp.CIVIDIS),
  MAGMA(ColourRamp.MAGMA);

  /** From dark to light. */
  final ColourRamp ramp;

  Scheme(ColourRamp ramp) {
    this.ramp = ramp;
  }

  /** The colour of a value that lies this far along its scale. In grey, more ink means more. */
  public Color shade(double fraction) {
    return ramp.at(this == GREYSCALE ? 1 - fraction : fraction);
  }
}
