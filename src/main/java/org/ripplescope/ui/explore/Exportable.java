package org.ripplescope.ui.explore;

import java.util.Optional;
import org.ripplescope.report.Item;

/** A view of something that can be exported. */
public interface Exportable {
  /** The item as the user sees it; empty until there is one. */
  Optional<Item> shown();
}
