package org.ripplescope.ui.model;

import java.util.List;
import java.util.Map;

/**
 * The tabs that a project had open.
 *
 * @param front the id of the entry in front; empty for the overview
 */
public record OpenTabs(List<Tab> tabs, String front) {
  static final OpenTabs NONE = new OpenTabs(List.of(), "");

  /** An entry's id, and what was chosen on its page. */
  public record Tab(String entry, Map<String, String> choices) {}
}
