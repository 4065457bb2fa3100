package org.ripplescope.analysis.alignment;

/** What the user has said about a proposed match. */
public enum Decision {
  ACCEPTED,
  REJECTED
}
