package org.ripplescope.evaluation;

import java.util.List;
import java.util.stream.Stream;

/** A constant of the enum in which an analysis lists its metrics. */
public interface Measured {
  Metric metric();

  default String id() {
    return metric().id();
  }

  static List<Metric> metrics(Measured[] measures) {
    return Stream.of(measures).map(Measured::metric).toList();
  }
}
