package org.ripplescope.ui.shell;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.task.Message;
import org.ripplescope.ui.alignment.ReviewPage;
import org.ripplescope.ui.cascades.ChangesPage;
import org.ripplescope.ui.cascades.ForecastPage;
import org.ripplescope.ui.drivers.WhatIfPage;
import org.ripplescope.ui.model.PageContext;
import org.ripplescope.ui.opinion.LeadersPage;
import org.ripplescope.ui.recommend.ReaderPage;

/** What each analysis adds to the window: its icon, and the interactive pages of its runs. */
final class AnalysisPages {
  /**
   * An interactive page, listed above a run's tables and figures and built when first shown.
   *
   * @param name distinct from the names of the report's items
   */
  record Page(String name, Message title, Ikon icon, Function<PageContext, Node> view) {}

  private record Look(Ikon icon, List<Page> pages) {}

  private static final Look PLAIN = new Look(Feather.ACTIVITY, List.of());
  private static final Map<String, Look> LOOKS =
      Map.ofEntries(
          Map.entry(
              "alignment",
              new Look(
                  Feather.LINK,
                  List.of(
                      new Page(
                          "review",
                          Message.of("review.title"),
                          Feather.USER_CHECK,
                          ReviewPage::new)))),
          Map.entry(
              "opinion",
              new Look(
                  Feather.MESSAGE_CIRCLE,
                  List.of(
                      new Page(
                          "search", Message.of("opinion.page"), Feather.SEARCH, LeadersPage::of)))),
          Map.entry(
              "cascades",
              new Look(
                  Feather.SHARE_2,
                  List.of(
                      new Page(
                          "forecast",
                          Message.of("forecast.title"),
                          Feather.FAST_FORWARD,
                          ForecastPage::of),
                      new Page(
                          "rise-and-fall",
                          Message.of("changes.title"),
                          Feather.TRENDING_UP,
                          ChangesPage::new)))),
          Map.entry(
              "drivers",
              new Look(
                  Feather.RADIO,
                  List.of(
                      new Page(
                          "what-if",
                          Message.of("whatif.title"),
                          Feather.SLIDERS,
                          WhatIfPage::of)))),
          Map.entry(
              "recommend",
              new Look(
                  Feather.THUMBS_UP,
                  List.of(
                      new Page(
                          "reader", Message.of("recommend.page"), Feather.USER, ReaderPage::of)))));

  private AnalysisPages() {}

  static Ikon icon(String analysis) {
    return LOOKS.getOrDefault(analysis, PLAIN).icon();
  }

  static List<Page> of(String analysis) {
    return LOOKS.getOrDefault(analysis, PLAIN).pages();
  }
}
