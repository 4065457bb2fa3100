package org.ripplescope.export.pseudonym;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.ripplescope.task.InputException;

/**
 * The pseudonym of an id: the start of its HMAC-SHA256 under a secret. It depends on nothing else,
 * so more data never changes it, and without the secret no guess can be checked.
 */
final class Codes {
  /** 60 bits: a million users have a pair that collides in one project out of two million. */
  static final int LENGTH = 12;

  private static final String ALGORITHM = "HmacSHA256";
  private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";
  private static final int BITS_PER_DIGIT = 5;

  private final Mac mac;
  private final int length;
  private final Long2ObjectOpenHashMap<String> owners = new Long2ObjectOpenHashMap<>();

  Codes(byte[] secret, int length) {
    this.length = length;
    try {
      mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(secret, ALGORITHM));
    } catch (GeneralSecurityException e) {
      throw new AssertionError("Every Java has " + ALGORITHM, e);
    }
  }

  /** Refuses rather than give two ids one pseudonym. */
  synchronized String of(String id) {
    long hash = ByteBuffer.wrap(mac.doFinal(id.getBytes(StandardCharsets.UTF_8))).getLong();
    long code = hash >>> (Long.SIZE - BITS_PER_DIGIT * length);
    String owner = owners.putIfAbsent(code, id);
    if (owner != null && !owner.equals(id)) {
      throw InputException.of("export.pseudonyms.collision");
    }
    StringBuilder text = new StringBuilder("u-");
    for (int digit = length - 1; digit >= 0; digit--) {
      text.append(DIGITS.charAt((int) (code >>> (BITS_PER_DIGIT * digit)) & (DIGITS.length() - 1)));
    }
    return text.toString();
  }
}
