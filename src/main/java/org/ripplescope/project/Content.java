package org.ripplescope.project;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ripplescope.data.Counts;
import org.ripplescope.data.Reference;
import org.ripplescope.experiment.Plan;
import org.ripplescope.option.Options;
import org.ripplescope.task.Message;

/** What an {@link Entry} holds. Its large parts are files of the {@link Store}, named by hash. */
public sealed interface Content {
  /** The files that are this content's own. */
  List<String> files();

  /** What the user calls content of this kind. */
  static Message label(Class<? extends Content> kind) {
    return Message.of(
        kind == Result.class ? "project.kind.Result" : "project.kind." + TypeIds.of(kind));
  }

  /**
   * A {@link Dataset}.
   *
   * @param steps how it came to be: the imports and the filters, in order and in words
   * @param report the {@link Report} that accounts for the imported rows
   */
  record StoredDataset(
      String file, Counts counts, List<Message> steps, Lineage lineage, @Nullable String report)
      implements Content {
    @Override
    public List<String> files() {
      return report == null ? List.of(file) : List.of(file, report);
    }
  }

  /** A {@link Reference} table. */
  record StoredReference(String file, Reference.Type type, int rows) implements Content {
    @Override
    public List<String> files() {
      return List.of(file);
    }
  }

  /**
   * Several figures combined into one, or a chart of a table. It has its own copies, so it outlives
   * their sources.
   *
   * @param chart how its one part was made, if it is a chart
   */
  record StoredFigure(List<Part> panels, @Nullable Recipe chart) implements Content {
    public StoredFigure {
      panels = List.copyOf(panels);
    }

    /**
     * The options of a chart.
     *
     * @param source the id of the entry that has the table
     */
    public record Recipe(String source, String table, Map<String, String> settings) {
      public Recipe {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
      }
    }

    /**
     * One panel.
     *
     * @param name of its figure, distinct among the panels
     * @param file the {@link org.ripplescope.report.Figure}
     * @param source the name that its entry had
     * @param datasets those whose users it may name
     */
    public record Part(String name, String file, String source, List<Origin.Input> datasets) {
      public Part {
        datasets = List.copyOf(datasets);
      }
    }

    @Override
    public List<String> files() {
      return panels.stream().map(Part::file).toList();
    }
  }

  /** What the user has pinned for a report, in order. */
  record StoredPins(List<Pin> pins) implements Content {
    public StoredPins {
      pins = List.copyOf(pins);
    }

    public Stream<Pin.Copy> copies() {
      return pins.stream().flatMap(pin -> Stream.ofNullable(pin.copy()));
    }

    @Override
    public List<String> files() {
      return copies().map(Pin.Copy::file).sorted().toList();
    }
  }

  /** Content that a study has computed. */
  sealed interface Result extends Content {
    Origin origin();
  }

  /**
   * The report of a study, with the fitted model if it is an analysis.
   *
   * @param method of an analysis; the id of any other study
   * @param scores on held-out rows, by metric id
   */
  record StoredRun(
      Origin origin,
      String method,
      Options options,
      double seconds,
      Map<String, Double> scores,
      String report,
      @Nullable String model)
      implements Result {
    @Override
    public List<String> files() {
      return model == null ? List.of(report) : List.of(report, model);
    }
  }

  /**
   * A comparison. Its trials are added to a folder of their own as they finish, so they neither
   * fill the undo history nor depend on the process living to the end.
   *
   * @param trials the name of that folder
   */
  record StoredComparison(Origin origin, Plan plan, String trials) implements Result {
    @Override
    public List<String> files() {
      return List.of();
    }
  }
}
