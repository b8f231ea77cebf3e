package dev.colonnade.net.client;

/** How wrong a client's predictions have been, in all its zones. */
final class Corrections {
    long count;
    double worstMetres;
}
