# Recorded by vitest-android. Commit this file, and review it like a snapshot.
version: 2
tests:

  - test: claim
    entries:
      - check: Calls & SMS shows the same carrier as SIMs
        screen: { package: com.android.settings, anchors: [] }
        predicates:
          - { is: same, target: { id: summary, nextTo: { label: Calls & SMS }, withoutId: { label: Calls & SMS } }, other: { id: summary, nextTo: { label: SIMs }, withoutId: { label: SIMs } } }
        cues: [ no sim, sim removed ]
        rowCues: [ not, no, cannot, can't, never, unavailable, was ]
        newText: ignored
        outline: pvvRK-5KHgIpjoq...01EEpTQ-PG3TuRSpAc3BVNTuQUrYigPG3TuUYeAc3BVNTuQar_MpPG3TuPeeAc3BVNTuQgp_axPG3nvWlpFrzPG3TuZpp2npBVNTuNrp6pNPG3TuTvp2npBVNTuNxpP-FPG3TuO2pcfjBVNTuO3pyDAPG3oMM8
