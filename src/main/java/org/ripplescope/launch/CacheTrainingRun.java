package org.ripplescope.launch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Does once what users do first, so that Java sees which classes to cache. It works in {@code
 * user.home}, which must be a scratch folder, and needs no display.
 */
final class CacheTrainingRun {
  private static final int USERS = 60;
  private static final int POSTS = 80;
  private static final int ROWS = 600;
  private static final List<String> TEXTS =
      List.of("今天的篮球比赛真精彩", "a good basketball game", "这部电影太失望了", "what a bad film");

  /** A word that starts with ~ is a path in the scratch folder. */
  private static final String COMMANDS =
      """
      import ~p ~posts.csv ~interactions.csv ~follows.csv --name a
      info ~p a
      run ~p cascades --name r
      run ~p opinion --set query=basketball
      run ~p drivers --set k=3 --set epsilon=0.5 --set worlds=64 --set sample-floor=false
      run ~p recommend
      run ~p network
      predict ~p r --top 1
      export ~p a --to ~figures
      export ~p a --to ~a.xlsx
      import ~p ~a.xlsx --name b --json
      info ~p
      info ~p r
      info ~p --json
      methods cascades
      --help
      --version
      """;

  private CacheTrainingRun() {}

  public static void main(String[] args) throws IOException {
    Path scratch = Path.of(System.getProperty("user.home"));
    System.setProperty("glass.platform", "headless");
    System.setProperty("prism.order", "sw");
    System.setProperty("ripplescope.tour", "samples");
    writeFiles(scratch);
    Startup.warmUp();
    int status = 0;
    for (String line : COMMANDS.lines().toList()) {
      status |=
          Startup.run(
              Stream.of(line.split(" ", -1))
                  .map(w -> w.startsWith("~") ? scratch.resolve(w.substring(1)).toString() : w)
                  .toArray(String[]::new));
    }
    System.exit(status | Startup.run());
  }

  /** Random rows: only the code that they pass through matters. */
  private static void writeFiles(Path folder) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    List<String> posts = new ArrayList<>(List.of("post,user,time,text"));
    for (int post = 0; post < POSTS; post++) {
      posts.add("p%s,u%s,%s,%s".formatted(post, post % USERS, time(post, 0), text(post)));
    }
    List<String> interactions = new ArrayList<>(List.of("post,user,time,kind,text"));
    List<String> follows = new ArrayList<>(List.of("follower,followee"));
    for (int row = 0; row < ROWS; row++) {
      int post = random.nextInt(POSTS);
      String kind = row % 3 == 0 ? "comment" : "repost";
      interactions.add(
          "p%s,u%s,%s,%s,%s"
              .formatted(post, random.nextInt(USERS), time(post, row + 1), kind, text(row)));
      follows.add("u%s,u%s".formatted(random.nextInt(USERS), random.nextInt(USERS)));
    }
    Files.write(folder.resolve("posts.csv"), posts);
    Files.write(folder.resolve("interactions.csv"), interactions);
    Files.write(folder.resolve("follows.csv"), follows);
  }

  private static Instant time(int post, int delay) {
    return Instant.parse("2025-01-01T00:00:00Z").plusSeconds(3600L * post + delay);
  }

  private static String text(int row) {
    return TEXTS.get(row % TEXTS.size());
  }
}
