package org.ripplescope.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.ripplescope.task.InputException;

/**
 * Where a Spark master is, and the settings for talking to it.
 *
 * @param hosts several where there are standby masters, and none for Spark inside this process
 */
record Master(String url, List<URI> hosts) {
  private static final Pattern LOCAL = Pattern.compile("local(\\[([1-9]\\d{0,3}|\\*)])?");
  private static final String SCHEME = "spark://";
  private static final int PATIENCE_MILLIS = 5000;
  private static final int LAST_PORT = 65_535;

  static Master parse(String url) {
    if (LOCAL.matcher(url).matches()) {
      return new Master(url, List.of());
    }
    try {
      if (url.startsWith(SCHEME)) {
        List<URI> hosts =
            Stream.of(url.substring(SCHEME.length()).split(",", -1))
                .map(host -> URI.create(SCHEME + host))
                .toList();
        if (hosts.stream()
            .allMatch(h -> h.getPort() > 0 && h.getPort() <= LAST_PORT && h.getPath().isEmpty())) {
          return new Master(url, hosts);
        }
      }
    } catch (IllegalArgumentException malformed) {
      // The message below says what an address looks like.
    }
    throw InputException.of("cluster.address", url);
  }

  /** Any {@code spark.*} system property wins over the settings made here. */
  SparkConf settings() {
    String own = hosts.isEmpty() ? "127.0.0.1" : ownAddress();
    return new SparkConf()
        .setMaster(url)
        .setIfMissing("spark.app.name", "Ripplescope")
        .setIfMissing("spark.driver.host", own)
        .setIfMissing("spark.ui.enabled", "false")
        .setIfMissing("spark.ui.showConsoleProgress", "false")
        // Results are stored as they arrive, so their total size is no burden.
        .setIfMissing("spark.driver.maxResultSize", "0")
        .setIfMissing("spark.executor.cores", "1")
        .setIfMissing("spark.jars", hosts.isEmpty() ? "" : jars());
  }

  /**
   * The address from which this machine reaches the master, which is the one that workers can call
   * back. Spark would guess from the host name, and take a minute to give up on a wrong master.
   */
  private String ownAddress() {
    for (URI host : hosts) {
      try (Socket socket = new Socket()) {
        socket.connect(new InetSocketAddress(host.getHost(), host.getPort()), PATIENCE_MILLIS);
        return socket.getLocalAddress().getHostAddress();
      } catch (IOException silent) {
        // A standby may answer.
      }
    }
    throw InputException.of("cluster.unreachable", url);
  }

  /** Ripplescope and its libraries, so that workers need nothing but Spark. */
  private static String jars() {
    Path own =
        Path.of(
            URI.create(
                Master.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    try (Stream<Path> libraries = Files.list(own.resolveSibling("lib"))) {
      return String.join(
          ",",
          Stream.concat(Stream.of(own), libraries)
              .filter(jar -> !jar.getFileName().toString().startsWith("javafx"))
              .map(jar -> jar.toUri().toString().replace(",", "%2C"))
              .toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
