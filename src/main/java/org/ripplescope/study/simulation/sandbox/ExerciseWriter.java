package org.ripplescope.study.simulation.sandbox;

import java.util.Map;
import java.util.TreeMap;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.Tie;
import org.ripplescope.task.Names;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes an exercise as JSON. The file holds no solution. */
public final class ExerciseWriter {
  public static final String EXTENSION = "exercise";

  static final String FORMAT = "ripplescope-exercise";
  static final int VERSION = 1;

  /** By their names in the file. */
  static final Map<String, ToySlider> SLIDERS =
      new TreeMap<>(
          Map.of(
              "threshold",
              Rules.THRESHOLD,
              "infection",
              Rules.INFECTION,
              "scale",
              Rules.SCALE,
              "recovery",
              Rules.RECOVERY));

  private ExerciseWriter() {}

  /** With the users and the question as the file is to give them, which may be under pseudonyms. */
  public static String text(SandboxExercise exercise, Users called, String question) {
    SandboxSetup setup = exercise.setup();
    SandboxNetwork network = setup.network();
    ObjectNode file = JsonMapper.shared().createObjectNode();
    file.put("format", FORMAT)
        .put("version", VERSION)
        .put("question", question)
        .put("goal", Names.of(exercise.aim()))
        .put("budget", exercise.budget())
        .put("model", Names.of(setup.rules().model()))
        .put("chances", Names.of(setup.rules().chances()));
    SLIDERS.forEach(
        (name, slider) -> {
          if (setup.rules().sliders().contains(slider)) {
            file.put(name, setup.rules().get(slider));
          }
        });
    ArrayNode users = file.putArray("users");
    for (int row = 0; row < network.size(); row++) {
      ObjectNode user = users.addObject().put("id", called.id().get(row));
      user.put("x", rounded(network.place(row).getX()))
          .put("y", rounded(network.place(row).getY()));
      if (called.name().has(row)) {
        user.put("name", called.name().get(row));
      }
      if (network.thresholds().has(row)) {
        user.put("threshold", network.thresholds().get(row));
      }
    }
    ties(file, network, called.id());
    ArrayNode seeds = file.putArray("seeds");
    called.id().select(Picks.rows(setup.picks().seeds())).stream().forEach(seeds::add);
    ArrayNode removed = file.putArray("removed");
    called.id().select(Picks.rows(setup.picks().removed())).stream().forEach(removed::add);
    ArrayNode cut = file.putArray("cut");
    network
        .pairs()
        .filter(setup.picks().cut()::contains)
        .forEach(tie -> add(cut, tie, called.id()));
    return file.toPrettyString() + "\n";
  }

  private static void ties(ObjectNode file, SandboxNetwork network, Texts ids) {
    ArrayNode mutual = file.putArray("ties");
    ArrayNode follows = file.putArray("follows");
    Graph ties = network.ties();
    int[] followers = ties.sources();
    for (int edge = 0; edge < followers.length; edge++) {
      int followee = ties.target(edge);
      if (network.learned() || ties.find(followee, followers[edge]) < 0) {
        ObjectNode follow =
            follows
                .addObject()
                .put("follower", ids.get(followers[edge]))
                .put("followee", ids.get(followee));
        if (network.learned()) {
          follow.put("chance", ties.weight(edge));
        }
      } else if (followers[edge] < followee) {
        add(mutual, new Tie(followers[edge], followee), ids);
      }
    }
  }

  private static void add(ArrayNode pairs, Tie tie, Texts ids) {
    pairs.addArray().add(ids.get(tie.one())).add(ids.get(tie.other()));
  }

  private static double rounded(double place) {
    return Math.rint(1000 * place) / 1000;
  }
}
