package org.ripplescope.study.simulation.sandbox;

import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mozilla.universalchardet.ReaderFactory;
import org.ripplescope.data.Doubles;
import org.ripplescope.data.Extras;
import org.ripplescope.data.Texts;
import org.ripplescope.data.Users;
import org.ripplescope.graph.Graph;
import org.ripplescope.lesson.ToySlider;
import org.ripplescope.option.Domain;
import org.ripplescope.spread.Contagion;
import org.ripplescope.study.simulation.Picks;
import org.ripplescope.study.simulation.SandboxNetwork;
import org.ripplescope.study.simulation.Tie;
import org.ripplescope.synthetic.PlacedNetwork;
import org.ripplescope.task.InputException;
import org.ripplescope.task.Message;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads an exercise. Whatever is wrong with a file, the message names it and the place. */
public final class ExerciseReader {
  private static final int MOST_BYTES = 1 << 20;
  private static final int LONGEST_QUESTION = 600;
  private static final int LONGEST_NAME = 100;
  private static final double FARTHEST = 1e9;
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();

  private final Map<String, Integer> rows = new HashMap<>();

  private ExerciseReader() {}

  public static SandboxExercise read(Path file) {
    String name = String.valueOf(file.getFileName());
    try {
      if (!Files.isRegularFile(file)) {
        throw InputException.of("sandbox.file.missing", file);
      }
      if (Files.size(file) > MOST_BYTES) {
        throw InputException.of("sandbox.file.large", name);
      }
      try (Reader in = ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8)) {
        return parse(in.readAllAsString(), name);
      }
    } catch (IOException | UnsupportedCharsetException e) {
      throw new InputException(Message.of("sandbox.file.missing", file), e);
    }
  }

  public static SandboxExercise parse(String text, String name) {
    JsonNode root;
    try {
      root = JSON.readTree(text);
    } catch (JacksonException e) {
      throw new InputException(
          text.contains(ExerciseWriter.FORMAT) && e.getLocation() != null
              ? Message.of("sandbox.file.syntax", name, e.getLocation().getLineNr())
              : Message.of("sandbox.file.foreign", name),
          e);
    }
    if (!root.path("format").asString("").equals(ExerciseWriter.FORMAT)) {
      throw InputException.of("sandbox.file.foreign", name);
    }
    if (root.path("version").asDouble(0) > ExerciseWriter.VERSION) {
      throw InputException.of("sandbox.file.newer", name);
    }
    try {
      return new ExerciseReader().exercise(new Field("", root));
    } catch (InputException e) {
      throw new InputException(Message.of("sandbox.file.invalid", name, e.message()), e);
    }
  }

  private SandboxExercise exercise(Field file) {
    file.only(
        "format",
        "version",
        "question",
        "goal",
        "budget",
        "model",
        "chances",
        "threshold",
        "infection",
        "scale",
        "recovery",
        "users",
        "ties",
        "follows",
        "seeds",
        "removed",
        "cut");
    file.get("version").as(new Domain.Whole(1, ExerciseWriter.VERSION));
    Rules rules = Rules.of(file.get("model").as(new Domain.Choice<>(Contagion.class)));
    rules =
        rules.with(
            file.get("chances").or(new Domain.Choice<>(Rules.Chances.class), rules.chances()));
    for (Map.Entry<String, ToySlider> named : ExerciseWriter.SLIDERS.entrySet()) {
      ToySlider slider = named.getValue();
      Field value = file.get(named.getKey());
      if (value.present() || rules.sliders().contains(slider)) {
        rules = rules.with(slider, value.as(new Domain.Real(slider.min(), slider.max())));
      }
    }
    SandboxNetwork network = network(file, rules.chances() == Rules.Chances.LEARNED);
    return new SandboxExercise(
        Message.text(file.get("question").text(LONGEST_QUESTION)),
        file.get("goal").as(new Domain.Choice<>(SandboxExercise.Aim.class)),
        file.get("budget").as(new Domain.Whole(1, SandboxExercise.MOST_PICKS)),
        new SandboxSetup(network, null, rules, picks(file, network)));
  }

  private SandboxNetwork network(Field file, boolean learned) {
    List<Field> users = file.get("users").list();
    for (Field user : users) {
      String id = user.only("id", "name", "x", "y", "threshold").get("id").text(LONGEST_NAME);
      if (id.isBlank() || rows.putIfAbsent(id, rows.size()) != null) {
        throw user.get("id").wrong(Message.of("sandbox.field.id"));
      }
    }
    if (users.isEmpty()) {
      throw InputException.of(
          "sandbox.error.size", SandboxExercise.MOST_USERS, SandboxExercise.MOST_TIES);
    }
    Function<String, Texts> texts =
        key -> Texts.generate(users.size(), row -> users.get(row).get(key).text(LONGEST_NAME));
    Function<String, Doubles> places =
        key ->
            Doubles.generate(
                users.size(),
                row -> users.get(row).get(key).as(new Domain.Real(-FARTHEST, FARTHEST)));
    return SandboxNetwork.of(
        new Users(texts.apply("id"), texts.apply("name"), Extras.NONE),
        new PlacedNetwork(ties(file, learned), places.apply("x"), places.apply("y")),
        Doubles.generate(
            users.size(),
            row -> users.get(row).get("threshold").or(new Domain.Real(0, 1), Double.NaN)),
        learned);
  }

  private Graph ties(Field file, boolean learned) {
    Map<List<Integer>, Double> chances = new LinkedHashMap<>();
    for (Field pair : file.get("ties").list()) {
      Tie tie = tie(pair);
      if (learned) {
        throw pair.wrong(Message.of("sandbox.field.learned"));
      }
      chances.put(List.of(tie.one(), tie.other()), 1.0);
      chances.put(List.of(tie.other(), tie.one()), 1.0);
    }
    for (Field follow : file.get("follows").list()) {
      follow.only("follower", "followee", "chance");
      chances.put(
          List.of(user(follow.get("follower")), user(follow.get("followee"))),
          learned ? follow.get("chance").as(new Domain.Real(0, 1)) : 1.0);
    }
    return Graph.weighted(
        rows.size(),
        chances.keySet().stream().mapToInt(List::getFirst).toArray(),
        chances.keySet().stream().mapToInt(List::getLast).toArray(),
        chances.values().stream().mapToDouble(Double::doubleValue).toArray());
  }

  private Picks picks(Field file, SandboxNetwork network) {
    Set<Integer> removed =
        file.get("removed").list().stream().map(this::user).collect(Collectors.toSet());
    Set<Integer> seeds = new HashSet<>();
    for (Field seed : file.get("seeds").list()) {
      seeds.add(user(seed));
      if (removed.contains(user(seed))) {
        throw InputException.of("simulation.error.removed-seed", seed.text(LONGEST_NAME));
      }
    }
    Set<Tie> ties = network.pairs().collect(Collectors.toSet());
    Set<Tie> cut = new HashSet<>();
    for (Field pair : file.get("cut").list()) {
      cut.add(tie(pair));
      if (!ties.contains(tie(pair))) {
        throw pair.wrong(Message.of("sandbox.field.tie"));
      }
    }
    return new Picks(seeds, removed, cut);
  }

  private Tie tie(Field pair) {
    List<Field> ends = pair.list();
    if (ends.size() != 2 || user(ends.getFirst()) == user(ends.getLast())) {
      throw pair.wrong(Message.of("sandbox.field.pair"));
    }
    return Tie.between(user(ends.getFirst()), user(ends.getLast()));
  }

  private int user(Field id) {
    Integer row = rows.get(id.text(LONGEST_NAME));
    if (row == null) {
      throw id.wrong(Message.of("sandbox.field.user"));
    }
    return row;
  }

  /** A value with the path that leads to it, such as {@code users[3].x}. */
  private record Field(String path, JsonNode node) {
    private static final int QUOTED = 40;

    Field get(String key) {
      return new Field(path.isEmpty() ? key : path + "." + key, node.path(key));
    }

    boolean present() {
      return !node.isMissingNode() && !node.isNull();
    }

    Field only(String... keys) {
      if (!node.isObject()) {
        throw wrong(Message.of("sandbox.field.object"));
      }
      for (String key : node.propertyNames()) {
        if (!List.of(keys).contains(key)) {
          throw InputException.of(
              "sandbox.field.unknown", shortened(get(key).path), String.join(", ", keys));
        }
      }
      return this;
    }

    /** Empty where it is absent. */
    List<Field> list() {
      if (present() && !node.isArray()) {
        throw wrong(Message.of("sandbox.field.list"));
      }
      return IntStream.range(0, node.size())
          .mapToObj(i -> new Field(path + "[" + i + "]", node.get(i)))
          .toList();
    }

    /** Empty where it is absent. */
    String text(int longest) {
      String text = present() ? node.asString("") : "";
      if (node.isContainer() || text.length() > longest) {
        throw wrong(Message.of("sandbox.field.text", longest));
      }
      return text;
    }

    <T> T as(Domain<T> domain) {
      return domain.parse(node.asString("").strip()).orElseThrow(() -> wrong(domain.describe()));
    }

    <T> T or(Domain<T> domain, T otherwise) {
      return present() ? as(domain) : otherwise;
    }

    InputException wrong(Message expected) {
      return present()
          ? InputException.of("sandbox.field.wrong", path, expected, shortened(node.toString()))
          : InputException.of("sandbox.field.missing", path, expected);
    }

    private static String shortened(String text) {
      return text.length() > QUOTED ? text.substring(0, QUOTED) + "…" : text;
    }
  }
}
