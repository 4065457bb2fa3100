package org.ripplescope.ui.timeline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import javafx.scene.layout.StackPane;
import org.ripplescope.data.Doubles;
import org.ripplescope.report.Report;
import org.ripplescope.report.Table;
import org.ripplescope.ui.explore.ItemSlot;
import org.ripplescope.ui.explore.ItemTabs;
import org.ripplescope.ui.explore.ViewContext;
import org.ripplescope.ui.kit.Controls;

/** What a timeline's report lists about one stage, a tab for each table. */
final class StageTabs extends StackPane {
  /** The tables, each with the last part of its title's key. */
  private static final List<Map.Entry<String, String>> TABLES =
      List.of(
          Map.entry("stage-words", "words"),
          Map.entry("stage-spreaders", "spreaders"),
          Map.entry("stage-posts", "posts"),
          Map.entry("stage-hashtags", "hashtags"),
          Map.entry("stage-sentiment", "sentiment"));

  private final ViewContext views;
  private final SequencedMap<String, ItemSlot> slots = new LinkedHashMap<>();

  StageTabs(ViewContext views) {
    this.views = views;
    setMinSize(0, 0);
  }

  void show(Report report, int stage) {
    List<Map.Entry<String, String>> present =
        TABLES.stream().filter(table -> report.table(table.getKey()).isPresent()).toList();
    if (!present.stream().map(Map.Entry::getKey).toList().equals(List.copyOf(slots.keySet()))) {
      ItemTabs tabs = new ItemTabs(views);
      slots.clear();
      present.forEach(
          table ->
              slots.put(
                  table.getKey(), tabs.add(Controls.say("timeline.page." + table.getValue()))));
      getChildren().setAll(present.isEmpty() ? List.of() : List.of(tabs));
    }
    slots.forEach((name, slot) -> slot.show(part(report.table(name).orElseThrow(), stage)));
  }

  /** The stage's rows, without the columns that name it. */
  private static Table part(Table table, int stage) {
    Doubles stages = table.numbers("stage");
    return table
        .with(table.columns().subList(2, table.columns().size()))
        .select(
            IntStream.range(0, table.rows()).filter(row -> stages.get(row) == stage + 1).toArray());
  }
}
