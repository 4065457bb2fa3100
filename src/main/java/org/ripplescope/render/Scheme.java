package org.ripplescope.render;

/** The palettes that a style can choose. */
public enum Scheme {
  /** Okabe and Ito's colours for series, and viridis for scales. */
  COLOUR_BLIND,
  GREYSCALE,
  VIRIDIS,
  CIVIDIS,
  MAGMA
}
