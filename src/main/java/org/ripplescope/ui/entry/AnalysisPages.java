package org.ripplescope.ui.entry;

import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.ripplescope.ui.alignment.ReviewPage;
import org.ripplescope.ui.cascades.ChangesPage;
import org.ripplescope.ui.cascades.ForecastPage;
import org.ripplescope.ui.drivers.WhatIfPage;
import org.ripplescope.ui.explore.PageContext;
import org.ripplescope.ui.opinion.LeadersPage;
import org.ripplescope.ui.posts.TreePage;
import org.ripplescope.ui.recommend.ReaderPage;

/**
 * What each analysis adds to the window: its icon, and the interactive pages of its runs. One that
 * is not listed has a plain icon and no pages.
 */
public final class AnalysisPages {
  /**
   * An interactive page, listed above a run's tables and figures and built when first shown.
   *
   * @param name distinct from the names of the report's items
   * @param title a message key
   */
  public record Page(String name, String title, Ikon icon, Function<PageContext, Node> view) {}

  private record Look(Ikon icon, List<Page> pages) {
    Look(Ikon icon, Page... pages) {
      this(icon, List.of(pages));
    }
  }

  private AnalysisPages() {}

  public static Ikon icon(String analysis) {
    return look(analysis).icon();
  }

  public static List<Page> of(String analysis) {
    return look(analysis).pages();
  }

  private static Look look(String analysis) {
    return switch (analysis) {
      case "cascades" ->
          new Look(
              Feather.SHARE_2,
              new Page("forecast", "forecast.title", Feather.FAST_FORWARD, ForecastPage::of),
              new Page(TreePage.NAME, "tree.page", Feather.GIT_BRANCH, TreePage::of),
              new Page("rise-and-fall", "changes.title", Feather.TRENDING_UP, ChangesPage::of));
      case "timeline" -> new Look(Feather.CLOCK);
      case "network" -> new Look(Feather.GIT_MERGE);
      case "opinion" ->
          new Look(
              Feather.MESSAGE_CIRCLE,
              new Page("search", "opinion.page", Feather.SEARCH, LeadersPage::of));
      case "drivers" ->
          new Look(
              Feather.RADIO, new Page("what-if", "whatif.title", Feather.SLIDERS, WhatIfPage::of));
      case "recommend" ->
          new Look(
              Feather.THUMBS_UP,
              new Page("reader", "recommend.page", Feather.USER, ReaderPage::of));
      case "alignment" ->
          new Look(
              Feather.LINK, new Page("review", "review.title", Feather.USER_CHECK, ReviewPage::of));
      case "coding" -> new Look(Feather.TAG);
      case "shapes" -> new Look(Feather.BAR_CHART);
      case "tree" -> new Look(Feather.GIT_BRANCH);
      case "thresholds" -> new Look(Feather.SHIELD);
      case "weak-ties" -> new Look(Feather.SHUFFLE);
      case "homophily" -> new Look(Feather.USERS);
      default -> new Look(Feather.ACTIVITY);
    };
  }
}
