package org.ripplescope.export.pseudonym;

import static org.ripplescope.Programs.ripplescope;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ripplescope.project.Project;

/** A project for all five analyses, with tell-tale ids and names wherever a user can hide. */
final class Planted {
  static final int USERS = 50;

  /** Finds any planted id or name, even one that is cut short, but not in a number's decimals. */
  static final Pattern TELL_TALE = Pattern.compile("(?i)(?<!\\.\\d{1,15})73915\\d{5}|qzxv|鼗夔|wyvk");

  private Planted() {}

  static String id(int user) {
    return Long.toString(7391500100L + user);
  }

  /** Some are Chinese, some have a space, some are long enough to be cut, and two are the same. */
  static String name(int user) {
    return switch (user % 3) {
      case 0 -> "鼗夔" + (char) ('甲' + user);
      case 1 -> "Qzxv Person" + (user == 4 ? 1 : user);
      default -> "qzxv_" + user + "_has_a_name_that_is_much_too_long_for_a_label";
    };
  }

  static Path project(Path folder) throws IOException {
    Path project = folder.resolve("study of " + name(0));
    Random random = new Random(1);
    IntFunction<String> text =
        n ->
            (n % 2 == 0 ? "basketball 篮球 good " : "economy 经济 bad ")
                + "@%s: hello%s你好 //@wyvk路人%d:转发 %s http://weibo.com/u/%s to@wyvk.example"
                    .formatted(
                        name(n % USERS), name(n % 16 * 3), n, name((n + 1) % USERS), id(n % USERS));
    Path users =
        csv(
            folder,
            id(0) + "_users",
            "user,name,screen_name,bio,age",
            USERS,
            u -> row(id(u), name(u), "wyvk" + u, "friend of " + name((u + 1) % USERS), 20 + u));
    Path posts =
        csv(
            folder,
            "posts",
            "post,user,time,text,sentiment",
            100,
            p ->
                row(
                    id(p % 10) + "_p" + p,
                    id(p % 10),
                    1_700_000_000 + p * 9000,
                    text.apply(p),
                    p % 2 == 0 ? "positive" : "negative"));
    Path acts =
        csv(
            folder,
            "interactions",
            "user,post,time,kind,text",
            1401,
            i ->
                i == 1400
                    ? row("wyvk_skipped", id(0) + "_p0", "wyvk o'clock", "repost", "")
                    : row(
                        id(random.nextInt(USERS)),
                        id(i % 10) + "_p" + i % 100,
                        1_700_000_060 + i % 100 * 9000 + random.nextInt(8000),
                        i % 3 == 0 ? "comment" : "repost",
                        i % 3 == 0 ? "good, says @" + name(i % USERS) : ""));
    IntFunction<Integer> followee = f -> (f * 7 + f / USERS * 3 + 1) % (10 + f / USERS * 10);
    Path follows =
        csv(
            folder,
            "follows",
            "follower,followee",
            5 * USERS,
            f -> row(id(f % USERS), id(followee.apply(f))));
    Path others =
        csv(
            folder,
            "others",
            "follower,followee",
            5 * USERS,
            f -> row("wyvk" + f % USERS, "wyvk" + followee.apply(f)));
    String data = "fans of " + name(1);
    ripplescope(
        "import", project, users, posts, acts, follows, "--name", data, "--bad-rows", "skip");
    ripplescope("import", project, others, "--name", "forum");
    ripplescope(
        "import",
        project,
        csv(
            folder,
            "pairs",
            "a,b",
            31,
            u -> u == 30 ? "qzxv_absent,wyvk_absent" : row(id(u), "wyvk" + u)),
        "--as",
        "anchors",
        "--name",
        "pairs");
    ripplescope(
        "import",
        project,
        csv(
            folder,
            "gold",
            "topic,user,judge",
            6,
            u -> row("basketball", u % 2 == 0 ? id(u) : name(u + 4), "wyvk")),
        "--as",
        "gold",
        "--name",
        "gold");

    ripplescope(
        "run",
        project,
        "cascades",
        "--dataset",
        data,
        "--name",
        "cascades",
        "--method",
        "sent-lis",
        "--set",
        "epochs=2");
    ripplescope(
        "run",
        project,
        "opinion",
        "--dataset",
        data,
        "--name",
        "opinion",
        "--method",
        "hf-cp-als",
        "--set",
        "rank=3",
        "--set",
        "query=basketball " + name(3));
    ripplescope(
        "run",
        project,
        "drivers",
        "--dataset",
        data,
        "--name",
        "drivers",
        "--method",
        "least-overlap",
        "--set",
        "k=3",
        "--set",
        "worlds=64",
        "--set",
        "force=" + name(7) + "\n" + id(2),
        "--set",
        "exclude=@" + name(3));
    ripplescope(
        "run",
        project,
        "recommend",
        "--dataset",
        data,
        "--name",
        "recommend",
        "--set",
        "check=false");
    ripplescope(
        "run",
        project,
        "alignment",
        "--dataset",
        data,
        "--dataset",
        "forum",
        "--name",
        "alignment",
        "--set",
        "rounds=3");
    ripplescope(
        "compare",
        project,
        "drivers",
        "--dataset",
        data,
        "--name",
        "lists",
        "--set",
        "k=2",
        "--set",
        "worlds=64",
        "--methods",
        "top-c,list:users=" + id(5) + " " + name(6),
        "--sweep",
        "exclude=" + id(8) + "," + name(9));
    ripplescope(
        "compare",
        project,
        "opinion",
        "--dataset",
        data,
        "--name",
        "rankings",
        "--truth",
        "gold",
        "--methods",
        "topic-evidence,oolam");
    // With a random secret, a pseudonym now and then spells a tell-tale by chance.
    Files.writeString(project.resolve(Project.SECRET), "5".repeat(64));
    return project;
  }

  private static String row(Object... cells) {
    return Arrays.stream(cells).map(cell -> "\"" + cell + "\"").collect(Collectors.joining(","));
  }

  private static Path csv(
      Path folder, String name, String header, int rows, IntFunction<String> row)
      throws IOException {
    return Files.writeString(
        folder.resolve(name + ".csv"),
        IntStream.range(0, rows)
            .mapToObj(row)
            .collect(Collectors.joining("\n", header + "\n", "\n")));
  }
}
