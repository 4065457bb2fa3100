package org.ripplescope.analysis;

/** What a method has learned. Immutable, and safe to query from several threads. */
public interface Model {

  /** All that queries need, for storing. */
  ModelState state();
}
