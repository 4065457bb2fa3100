package org.ripplescope.study.shapes;

import java.util.List;
import org.ripplescope.evaluation.RankComparison;
import org.ripplescope.report.Interval;
import org.ripplescope.task.Message;

/** Cascades under a label, from the largest down. */
record Group(Message label, List<Shape> shapes) {
  int size() {
    return shapes.size();
  }

  Interval median(Shape.Measure measure) {
    return RankComparison.median(measure.of(shapes));
  }
}
